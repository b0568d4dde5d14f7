// Stands in for `tailscale` and `cloudflared`. It takes only the arguments that suit Muster, prints the lines that the
// real program prints, and keeps a request open to the loopback edge for as long as it lives.
import { get } from 'node:http';

const [edge, name, ...args] = process.argv.slice(2);

const PROGRAMS = {
  tailscale: {
    usage: /^funnel (\d+)$/,
    say: console.log,
    consent:
      'Funnel is not enabled on your tailnet.\nTo enable, visit:\n\n         https://login.tailscale.com/f/funnel?node=n1\n',
    broken: "failed to connect to local tailscaled; it doesn't appear to be running",
    ready: (port) =>
      `Available on the internet:\n\nhttps://laptop.tail1234.ts.net/\n|-- proxy http://127.0.0.1:${port}\n\nPress Ctrl+C to exit.`,
  },
  cloudflared: {
    usage: /^tunnel (?:--no-autoupdate )?--url http:\/\/127\.0\.0\.1:(\d+)$/,
    say: console.error,
    broken: 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host',
    ready: (port) =>
      [
        'INF Requesting new quick Tunnel on trycloudflare.com...',
        'INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |',
        `INF |  https://quiet-dune-${port}.trycloudflare.com                                               |`,
        'INF Registered tunnel connection connIndex=0',
      ].join('\n'),
  },
};

const program = PROGRAMS[name];
const [, port] = program.usage.exec(args.join(' ')) ?? fail(`unknown arguments: ${args.join(' ')}`);

function fail(message) {
  console.error(message);
  process.exit(1);
}

get(`${edge}/connect?name=${name}&port=${port}`, (orders) => {
  orders.setEncoding('utf8').on('data', (order) => {
    if (order.includes('break')) fail(program.broken);
    if (order.includes('consent')) program.say(program.consent);
    if (order.includes('ready')) program.say(program.ready(port));
  });
  orders.on('close', () => process.exit(1));
});
