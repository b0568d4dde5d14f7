// A view carries the game's tables under the key `pack`, in itself or in one of its members. They are much of its bulk and
// seldom change, so a page that already has them is sent the view without them.

type Fields = Record<string, unknown>;

/** Undefined for a view that has no tables. */
export function packIn(view: unknown): object | null | undefined {
  const holder = holdsPack(view) ? view : Object.values(Object(view)).find(holdsPack);
  return holder?.pack as object | null | undefined;
}

/** The view with other tables, or with null in their place. */
export function withPack<View>(view: View, pack: object | null): View {
  if (holdsPack(view)) return { ...view, pack };
  const [key, holder] = Object.entries(Object(view)).find(([, member]) => holdsPack(member)) ?? [];
  return key === undefined ? view : { ...view, [key]: withPack(holder, pack) };
}

function holdsPack(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && typeof (value as Fields).pack === 'object';
}
