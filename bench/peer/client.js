import { io } from 'socket.io-client';
import { economy, fiveOrders } from './game.js';

/**
 * Opens a match, and returns the way to make its next move. Unless all listen, its players share one socket, so that a
 * move is sent to one viewer and not to eight. The server answers a move before storing it, and that answer is timed.
 */
export async function openMatch(lobby, numPlayers, bytes, allListen) {
  const { matchID } = await post(`${lobby}/create`, { numPlayers, setupData: { bytes } });
  const players = [];
  while (players.length < numPlayers) {
    players.push(await post(`${lobby}/${matchID}/join`, { playerName: `Player ${players.length}` }));
  }

  const sockets = [];
  for (const { playerID, playerCredentials } of allListen ? players : players.slice(0, 1)) {
    const socket = io(`${lobby.origin}/${economy.name}`, { transports: ['websocket'], forceNew: true });
    socket.emit('sync', matchID, playerID, playerCredentials, numPlayers);
    await next(socket, 'sync');
    sockets.push(socket);
  }

  async function move(write) {
    const { playerID, playerCredentials: credentials } = players[write % numPlayers];
    const payload = { type: 'file', args: [fiveOrders(write)], playerID, credentials };
    const socket = sockets[write % sockets.length];
    socket.emit('update', { type: 'MAKE_MOVE', payload }, write, matchID, playerID);
    // The move before may still be on its way to this player.
    await next(socket, 'update', (_matchID, state) => state._stateID === write + 1);
  }
  return { move, close: () => sockets.map((socket) => socket.close()) };
}

function next(socket, event, isWanted = () => true) {
  return new Promise((resolve) => {
    socket.on(event, function listener(...args) {
      if (isWanted(...args)) resolve(socket.off(event, listener));
    });
  });
}

async function post(url, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}
