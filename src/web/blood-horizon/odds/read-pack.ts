// A module of its own, so that the YAML parser is fetched only when somebody chooses a pack.
export { packVariant } from '../../../rulesets/blood-horizon/client.ts';
