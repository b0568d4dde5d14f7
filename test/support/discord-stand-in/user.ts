const MANAGE_CHANNELS = 16;

/** What a person sees in answer to one interaction, and can do next. */
class Answer {
  constructor(interaction) {
    const { callback, messages } = interaction;
    this.interaction = interaction;
    this.text = messages.map(({ content }) => content).join('\n');
    this.files = messages.flatMap(({ files }) => files);
    this.isPrivate = messages.every(({ onlyFor, channel }) => onlyFor || channel.recipient);
    this.choices = callback.data?.choices?.map(({ value }) => value);
    this.form = callback.type === 9 ? callback.data : null;
    this.fields = this.form?.components.filter(({ component }) => component);
    // As they are now. A second device may go on showing them after the message has been rewritten.
    this.controls = messages.flatMap(controlsOf);
    this.labels = this.controls.map(({ label }) => label);
  }

  press(label, choice) {
    return this.interaction.user.use(this.controls, label, choice);
  }

  /** Submits the modal. Each value goes by its label, and a field that is left out keeps what it was filled with. */
  submit(values) {
    const { user, channel, source } = this.interaction;
    if (!this.form) throw new Error(`There is no form, but: ${this.text}`);
    const components = this.fields.map(({ label, component: { type, custom_id, options, required, ...input } }) => {
      const value = values[label] ?? input.value ?? '';
      if (value === '' && required !== false) throw new Error(`"${label}" is required.`);
      if (value.length > (input.max_length ?? 4000)) throw new Error(`"${label}" is too long.`);
      if (value && options?.every((option) => option.value !== value)) throw new Error(`"${value}" is not offered.`);
      return { type: 18, component: { type, custom_id, ...(options ? { values: value ? [value] : [] } : { value }) } };
    });
    return user.interact(5, { custom_id: this.form.custom_id, components }, channel, source);
  }
}

function controlsOf(message) {
  const controls = message.components.flatMap(({ components }) => components);
  return controls.map((control) => ({ ...control, label: control.label ?? control.placeholder, message }));
}

/** Posts end in "(2/3)" where there are several. */
function isComplete({ callback, messages }) {
  if (callback?.type === 8 || callback?.type === 9) return true;
  const last = messages.at(-1);
  const [, part, parts] = /\((\d+)\/(\d+)\)$/.exec(last?.content ?? '') ?? [];
  return last !== undefined && part === parts;
}

/** A person with a Discord client. They can do only what the client would let them. */
export class User {
  acceptsDms = true;
  managesChannels = false;

  constructor(discord, name) {
    this.discord = discord;
    this.id = discord.newId();
    this.name = name;
    this.dm = discord.addChannel({ type: 1, recipient: this });
    this.channel = discord.channel;
  }

  /** The text of the direct messages that the bot has sent unasked. */
  get inbox() {
    return this.dm.messages.filter(({ nonce }) => nonce).map(({ content }) => content);
  }

  command(name, values = {}, channel = this.channel) {
    const missing = this.registered(1, name, channel).options?.find((each) => each.required && !(each.name in values));
    if (missing) throw new Error(`/${name} needs ${missing.name}.`);
    return this.interact(2, this.typed(name, values, channel), channel);
  }

  /** The suggestions for the last of the values. */
  async suggestions(name, values, channel = this.channel) {
    const data = this.typed(name, values, channel);
    const focused = Object.assign(data.options.at(-1), { focused: true });
    const option = this.registered(1, name, channel).options.find((each) => each.name === focused.name);
    if (!option.autocomplete) throw new Error(`${focused.name} has no autocomplete.`);
    return (await this.interact(4, data, channel)).choices;
  }

  say(content, channel = this.channel) {
    return this.discord.show(channel, { content, author: this, components: [], files: [], pings: [] });
  }

  /** Chooses an item in a message's Apps menu. */
  menu(name, { id, content, author, channel }) {
    this.registered(3, name, channel);
    const message = { id, content, attachments: [], author: { id: author?.id ?? this.discord.application.id } };
    return this.interact(2, { type: 3, name, target_id: id, resolved: { messages: { [id]: message } } }, channel);
  }

  /** Presses the latest button with this label that they can see in a channel. */
  press(label, channel = this.dm) {
    return this.use(channel.messages.filter(({ onlyFor = this }) => onlyFor === this).flatMap(controlsOf), label);
  }

  use(controls, label, choice) {
    const control = controls.findLast((each) => each.label.startsWith(label));
    if (!control) throw new Error(`There is no "${label}" among: ${controls.map((each) => each.label).join(', ')}`);
    const { type, custom_id, options, message } = control;
    const values = options && [options.find((option) => option.label.includes(choice)).value];
    return this.interact(3, { component_type: type, custom_id, values }, message.channel, message);
  }

  registered(type, name, channel) {
    const command = this.discord.commands.find((each) => each.type === type && each.name === name);
    if (!command?.contexts.includes(channel.recipient ? 1 : 0)) throw new Error(`There is no ${name} command here.`);
    return command;
  }

  typed(name, values, channel) {
    const options = Object.entries(values).map(([option, value]) => {
      const known = this.registered(1, name, channel).options?.find((each) => each.name === option);
      if (!known) throw new Error(`/${name} has no option ${option}.`);
      return { name: option, type: known.type, value };
    });
    return { type: 1, name, options };
  }

  async interact(type, data, channel, source) {
    const { discord } = this;
    const id = discord.newId();
    const user = { id: this.id, username: this.name.toLowerCase(), global_name: this.name };
    const member = { user, nick: null, permissions: `${this.managesChannels ? MANAGE_CHANNELS : 0}` };
    const payload = {
      id,
      application_id: discord.application.id,
      token: `token-${id}`,
      type,
      data,
      channel: { id: channel.id, type: channel.type, parent_id: channel.parent_id },
      message: source && { id: source.id },
      ...(channel.recipient ? { context: 1, user } : { context: 0, guild_id: channel.guild_id, member }),
    };
    const interaction = { payload, user: this, channel, source, at: discord.now(), messages: [] };
    discord.interactions.set(payload.token, interaction);
    discord.gateway.dispatch('INTERACTION_CREATE', payload);
    await discord.until(() => isComplete(interaction) || discord.offences.length > 0);
    if (discord.offences.length > 0) throw new Error(discord.offences.join('\n'));
    return new Answer(interaction);
  }
}
