/** Tables are imported unchecked; each game validates its own with a schema. */
declare module '*.yaml' {
  const tables: unknown;
  export default tables;
}
