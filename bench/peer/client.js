import { io } from 'socket.io-client';
import { economy, fiveOrders } from './game.js';

/**
 * Opens a match, and returns the way to make its next move. All its players share one socket, so that a move is sent
 * to one viewer and not to eight. The server answers a move before storing it, and that answer is what is timed.
 */
export async function openMatch(lobby, numPlayers, bytes) {
  const { matchID } = await post(`${lobby}/create`, { numPlayers, setupData: { bytes } });
  const players = [];
  while (players.length < numPlayers) {
    players.push(await post(`${lobby}/${matchID}/join`, { playerName: `Player ${players.length}` }));
  }

  const socket = io(`${lobby.origin}/${economy.name}`, { transports: ['websocket'], forceNew: true });
  const next = (event) => new Promise((resolve) => socket.once(event, (...args) => resolve(args)));
  socket.emit('sync', matchID, players[0].playerID, players[0].playerCredentials, numPlayers);
  await next('sync');

  async function move(write) {
    const { playerID, playerCredentials: credentials } = players[write % numPlayers];
    const payload = { type: 'file', args: [fiveOrders(write)], playerID, credentials };
    socket.emit('update', { type: 'MAKE_MOVE', payload }, write, matchID, playerID);
    const [, state] = await next('update');
    if (state._stateID !== write + 1) throw new Error(`boardgame.io refused move ${write}.`);
  }
  return { move, close: () => socket.close() };
}

async function post(url, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}
