import { type ReactNode, useState } from 'react';
import { type Artwork, CHARGES, DIVISIONS, type Emblem } from '../../../engine/profile.ts';
import { capitalise } from '../../../language/text.ts';
import { CHARGE_PATHS, shadeOf } from '../../../profiles/emblem.ts';
import { TRIMS } from '../../../profiles/profile.ts';
import { Segments, Stack } from '../../kit/index.ts';
import { ImageField } from '../images/image-field.tsx';
import { Art } from './artwork.tsx';
import { AnyColour, colourSwatch, Swatches } from './swatches.tsx';

interface ArtworkFieldProps {
  kind: 'flag' | 'portrait';
  value: Artwork | null;
  colour: string;
  /** Where the builder starts. */
  firstEmblem: Emblem;
  /** Null for none. */
  onChange(artwork: Artwork | null): void;
}

type Source = 'none' | 'emblem' | 'upload';

const SOURCES: { value: Source; label: string }[] = [
  { value: 'none', label: 'None' },
  { value: 'emblem', label: 'Build one' },
  { value: 'upload', label: 'Upload' },
];

/** Looking at the other source loses neither the emblem nor the image. */
export function ArtworkField({ kind, value, colour, firstEmblem, onChange }: ArtworkFieldProps): ReactNode {
  const isImage = value !== null && 'image' in value;
  const [source, setSource] = useState<Source>(value === null ? 'none' : isImage ? 'upload' : 'emblem');
  const [emblem, setEmblem] = useState(value && !isImage ? value : firstEmblem);
  const [image, setImage] = useState(isImage ? value.image : null);
  const without = kind === 'flag' ? emblem : null;

  function choose(next: Source): void {
    setSource(next);
    if (next === 'upload') onChange(image ? { image } : without);
    else onChange(next === 'emblem' ? emblem : null);
  }

  function build(next: Emblem): void {
    setEmblem(next);
    onChange(next);
  }

  function upload(hash: string | null): void {
    setImage(hash);
    onChange(hash ? { image: hash } : without);
  }

  const sources = SOURCES.filter((each) => kind === 'portrait' || each.value !== 'none');
  return (
    <Stack gap={3}>
      <Segments label={`Source of the ${kind}`} hideLabel options={sources} value={source} onChange={choose} />
      {source === 'emblem' && <EmblemBuilder kind={kind} emblem={emblem} colour={colour} onChange={build} />}
      {source === 'upload' && (
        <ImageField
          label={`Image for the ${kind}`}
          hideLabel
          hint={`PNG, JPEG or WebP. It is shrunk before it is sent, and cropped to ${kind === 'flag' ? '3 by 2' : 'a square'}.`}
          size="small"
          value={image}
          onChange={(uploaded) => upload(uploaded?.hash ?? null)}
        />
      )}
    </Stack>
  );
}

interface EmblemBuilderProps extends Pick<ArtworkFieldProps, 'kind' | 'colour'> {
  emblem: Emblem;
  onChange(emblem: Emblem): void;
}

function EmblemBuilder({ kind, emblem, colour, onChange }: EmblemBuilderProps): ReactNode {
  const charges = CHARGES.map((charge) => ({
    value: charge,
    label: capitalise(charge),
    picture: (
      <svg className="swatch-sign" viewBox="0 0 24 24" aria-hidden="true">
        <path d={CHARGE_PATHS[charge] || 'M5 11h14v2H5z'} />
      </svg>
    ),
  }));
  const divisions = DIVISIONS.map((division) => ({
    value: division,
    label: capitalise(division),
    picture: <Art kind={kind} artwork={{ ...emblem, division }} colour={colour} />,
  }));
  const trims = [
    colourSwatch<string | null>('A darker shade', null, shadeOf(colour)),
    ...Object.entries(TRIMS).map(([name, trim]) => colourSwatch<string | null>(name, trim, trim)),
  ];
  const setTrim = (trim: string | null): void => onChange({ ...emblem, trim });
  return (
    <>
      <Swatches
        label="Sign"
        swatches={charges}
        value={emblem.charge}
        onChange={(charge) => onChange({ ...emblem, charge })}
      />
      <Swatches
        label="Pattern"
        swatches={divisions}
        value={emblem.division}
        onChange={(division) => onChange({ ...emblem, division })}
      />
      <Swatches label="Second colour" swatches={trims} value={emblem.trim} onChange={setTrim}>
        <AnyColour label="Another" value={emblem.trim ?? shadeOf(colour)} onChange={setTrim} />
      </Swatches>
    </>
  );
}
