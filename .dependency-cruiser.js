const layer = (name, from, allowed) => ({
  name,
  severity: 'error',
  from: { path: from },
  to: { path: '^src/', pathNot: allowed },
});

export default {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    layer('the-engine-stands-alone', '^src/engine/', '^src/engine/'),
    layer('language-knows-no-game', '^src/language/', '^src/(engine|language)/'),
    layer('packs-know-no-game', '^src/packs/', '^src/(engine|language|packs)/'),
    layer('commands-know-no-game', '^src/commands/', '^src/(engine|language|packs|commands)/'),
    layer('a-game-knows-no-other', '^src/rulesets/([^/]+)/', '^src/(engine|language|packs|commands|rulesets/$1)/'),
    layer('publishing-knows-only-notices', '^src/publish/', '^src/(engine|publish)/'),
    layer('the-store-knows-no-rules', '^src/store/', '^src/(engine|store)/'),
    {
      name: 'only-campaigns-use-the-store',
      severity: 'error',
      from: { pathNot: '^src/(campaign|store)/' },
      to: { path: '^src/store/' },
    },
    {
      name: 'use-cases-know-no-adapter',
      severity: 'error',
      from: { path: '^src/(campaign|script)/' },
      to: { path: '^src/(cli|server|web)/' },
    },
    {
      name: 'rules-do-no-input-or-output',
      severity: 'error',
      from: { path: '^src/(engine|language|packs|commands|rulesets|publish|web)/' },
      to: { dependencyTypes: ['core'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
