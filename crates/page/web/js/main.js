import { isSupported, start } from './app.js';
import { server } from './backend/server.js';

if (isSupported()) start(server);
