import { start } from './app.js';
import { server } from './backend/server.js';

start(server);
