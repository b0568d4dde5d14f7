// Who may import whom. `npm run layers` checks it, and docs/architecture.md says what each part holds.

/**
 * Each game's files and folders, the lowest first. A part may import those before it, and none after it.
 * Below the game's index.ts and client.ts, nothing may be left out.
 */
const GAMES = {
  'blood-horizon': [
    'content',
    'order.ts',
    'state.ts',
    'basics',
    'treaties',
    'realm',
    'map',
    'war',
    'loyalty',
    'faith',
    'intrigue',
    'battle',
    'diplomacy',
    'events',
    'rulings',
    'standings',
    'turn',
    'chances',
    'knowledge',
    'drawing',
    'rulebook',
    'gazette',
    'reports',
    'house-rules',
    'orders',
    'seats',
    'bots',
    'odds',
    'adviser',
    'referee',
    'lab',
    'commands.ts',
    'chat.ts',
    'upgrade.ts',
  ],

  'mass-combat': [
    'content',
    'army',
    'state',
    'colony',
    'battle',
    'view',
    'odds',
    'files',
    'rulebook',
    'language',
    'commands',
    'chat.ts',
    'upgrade.ts',
  ],

  annulus: [
    'content',
    'scale',
    'health.ts',
    'state.ts',
    'lookup.ts',
    'play.ts',
    'base',
    'fight',
    'secrets.ts',
    'view.ts',
    'rulebook.ts',
    'language',
    'commands',
    'aids.ts',
    'upgrade.ts',
    'chat.ts',
  ],
};

const PURE = ['engine', 'language', 'packs', 'commands', 'tabletop', 'profiles', 'publish'];
const ANY_GAME = 'rulesets/index.ts';
const A_CLIENT = 'rulesets/[^/]+/client.ts';

/** What each folder of src/ may import, besides itself. */
const FOLDERS = {
  engine: [],
  language: ['engine'],
  packs: ['engine', 'language'],
  commands: ['engine', 'language', 'packs'],
  profiles: ['engine', 'language'],
  tabletop: ['engine', 'language', 'commands'],
  publish: ['engine'],
  rulesets: ['engine', 'language', 'packs', 'commands', 'tabletop', 'profiles'],
  script: [...PURE, ANY_GAME],
  lab: ['engine', ANY_GAME],
  store: ['engine'],
  campaign: [...PURE, ANY_GAME, 'script', 'store'],
  api: [...PURE, ANY_GAME, 'script', 'lab', 'campaign'],
  discord: [...PURE, 'campaign', 'api'],
  server: [...PURE, 'campaign', 'api', 'discord'],
  cli: [...PURE, ANY_GAME, A_CLIENT, 'script', 'lab', 'campaign', 'api', 'discord', 'server'],
  web: [...PURE, A_CLIENT, 'campaign', 'api'],
};

const anyOf = (folder, parts) => `^${folder}/(${parts.join('|').replaceAll('.', '\\.')})(/|$)`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

function folderRule([folder, allowed]) {
  const to = { path: '^src/', pathNot: anyOf('src', [folder, ...allowed]) };
  return forbid(`what-${folder}-may-import`, { path: `^src/${folder}/` }, to);
}

function gameRules([game, parts]) {
  const folder = `src/rulesets/${game}`;
  const layers = [...parts, 'index.ts', 'client.ts'];
  const oneWay = layers.map((layer, place) =>
    forbid(
      `${game}-imports-run-one-way`,
      { path: anyOf(folder, [layer]) },
      { path: `^${folder}/`, pathNot: anyOf(folder, layers.slice(0, place + 1)) },
    ),
  );
  const own = `^src/(rulesets|web)/${game}/`;
  return [
    ...oneWay,
    forbid(`${game}-lists-every-layer`, {}, { path: `^${folder}/`, pathNot: anyOf(folder, layers) }),
    forbid(`only-${game}-knows-${game}`, { path: '^src/(rulesets|web)/[^/]+/', pathNot: own }, { path: own }),
  ];
}

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...Object.entries(FOLDERS).map(folderRule),
    ...Object.entries(GAMES).flatMap(gameRules),
    forbid('every-folder-is-listed', { path: '^src/[^/]+/', pathNot: anyOf('src', Object.keys(FOLDERS)) }, {}),
    forbid(
      'every-game-is-listed',
      { path: '^src/rulesets/[^/]+/', pathNot: anyOf('src/rulesets', Object.keys(GAMES)) },
      {},
    ),
    forbid(
      'rules-do-no-input-or-output',
      { path: anyOf('src', [...PURE, 'rulesets', 'web']) },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'only-adapters-know-fastify',
      { pathNot: '^src/(server|cli)/' },
      { path: 'node_modules/(@fastify/|fastify)' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
