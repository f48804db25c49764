import { isSupported, start } from './app.js';
import { server } from './base/server/server.js';

if (isSupported()) start(server);
