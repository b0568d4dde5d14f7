/** For a global setup that lacks a program. Returns the teardown, which says so last, where it will be seen. */
export function skipLoudly(tests: string, remedy: string): () => void {
  if (process.env.CI) throw new Error(`${remedy} In CI the ${tests} may not be skipped.`);
  const rule = '!'.repeat(remedy.length);
  return () => console.error(`\n${rule}\nTHE ${tests.toUpperCase()} WERE SKIPPED.\n${remedy}\n${rule}\n`);
}
