import { FlatFile, Server } from 'boardgame.io/dist/cjs/server.js';
import storage from 'node-persist';
import { economy } from './game.js';

const dir = process.argv[2];
const db = new FlatFile({ dir });
// FlatFile has no option for the write queue, which would hold each write for up to a second, nor for
// the sweep of expired keys, which stops the server if it reads a file that is being written.
db.connect = () => storage.init({ dir, writeQueue: false, expiredInterval: false });

const { appServer } = await Server({ games: [economy], db, origins: [] }).run({ port: { host: '127.0.0.1', port: 0 } });
console.log(`http://127.0.0.1:${appServer.address().port}/games/${economy.name}`);
