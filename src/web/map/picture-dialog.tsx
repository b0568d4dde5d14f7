import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { MapSize } from '../../tabletop/commands.ts';
import { boundsOf, cellsOf, type Grid } from '../../tabletop/grid.ts';
import type { Picture, Scenery } from '../../tabletop/scenery.ts';
import { Button, Callout, Grid as Columns, Dialog, NumberField, Row } from '../kit/index.ts';
import { ImageField } from '../shell/images/image-field.tsx';
import { type UploadedImage, useImageUpload } from '../shell/images/upload.ts';
import { useCommand } from '../shell/index.ts';
import { LineUp } from './line-up.tsx';

/** What a game's maps are made of, and how large they may be. */
export interface MapShape {
  /** "Squares" */
  cells: string;
  gridOf(size: MapSize): Grid;
  min: number;
  max: number;
}

export interface PictureChange {
  picture: Picture | null;
  size?: MapSize | undefined;
  /** Covers the whole map with fog. */
  fog: boolean;
}

interface PictureDialogProps {
  shape: MapShape;
  size: MapSize;
  scenery: Scenery;
  /** A file that was dropped on the map. */
  dropped: File | null;
  /** For a map that is not on the table: it takes the change, and nothing is sent. */
  onKeep?(change: PictureChange): void;
  onClose(): void;
}

/** Nothing reaches a player until the referee has said whether the picture starts under fog. */
export default function PictureDialog({
  shape,
  size: present,
  scenery,
  dropped,
  onKeep,
  onClose,
}: PictureDialogProps): ReactNode {
  const { send, busy, error } = useCommand<object>({ inline: true });
  const upload = useImageUpload('large');
  const [picture, setPicture] = useState<Picture | null>(scenery.picture);
  const [size, setSize] = useState(present);
  /** Of a new picture, until the referee gives the number of rows. */
  const [aspect, setAspect] = useState<number | null>(null);
  const shown = aspect === null ? size : { ...size, rows: rowsFor(shape, size.columns, aspect) };
  const isNew = picture !== null && picture.image !== scenery.picture?.image;

  function take(image: UploadedImage | null): void {
    setPicture(image && { image: image.hash, left: 0, top: 0, right: 1, bottom: 1 });
    setAspect(image && image.width / image.height);
  }

  const takeDropped = useEffectEvent(async (file: File) => {
    const image = await upload.run(file);
    if (image) take(image);
  });
  useEffect(() => void (dropped && takeDropped(dropped)), [dropped]);

  function setRows(rows: number): void {
    setAspect(null);
    setSize({ ...size, rows });
  }

  function save(fog: boolean): void {
    const change = { picture, size: picture ? shown : undefined, fog };
    if (onKeep) onKeep(change);
    else if (!busy) send({ type: 'picture', ...change }, { onDone: onClose });
  }

  const bounds = { min: shape.min, max: shape.max };
  return (
    <Dialog title="Map picture" wide onClose={onClose}>
      <ImageField
        label="Picture"
        hint={upload.busy ? 'Uploading…' : 'A PNG, JPEG or WebP image.'}
        size="large"
        value={picture?.image}
        onChange={take}
        error={picture ? undefined : (upload.error ?? undefined)}
      />
      {picture && upload.error && <Callout tone="bad">{upload.error}</Callout>}
      {picture && (
        <>
          <Columns min="8rem" gap={3} fit>
            <NumberField
              label={`${shape.cells} across`}
              {...bounds}
              value={shown.columns}
              onChange={(columns) => setSize({ ...size, columns })}
            />
            <NumberField label={`${shape.cells} down`} {...bounds} value={shown.rows} onChange={setRows} />
          </Columns>
          <LineUp picture={picture} grid={shape.gridOf(shown)} onChange={setPicture} />
        </>
      )}
      {error && <Callout tone="bad">{error}</Callout>}
      <Row justify="end">
        <Button onClick={onClose}>Cancel</Button>
        {isNew && <Button onClick={() => save(true)}>Put it under fog</Button>}
        <Button variant="primary" busy={busy} disabled={!picture && !scenery.picture} onClick={() => save(false)}>
          {isNew && !onKeep && scenery.fog.length === 0 ? 'Show it to everyone' : 'Save'}
        </Button>
      </Row>
    </Dialog>
  );
}

/** As many as make the grid most nearly the picture's own shape. */
function rowsFor({ gridOf, min, max }: MapShape, columns: number, aspect: number): number {
  const boxOf = (rows: number): { width: number; height: number } => {
    const grid = gridOf({ columns, rows });
    return boundsOf(grid, cellsOf(grid));
  };
  const [one, two] = [boxOf(1), boxOf(2)];
  const rows = 1 + Math.round((one.width / aspect - one.height) / (two.height - one.height));
  return Math.min(max, Math.max(min, rows));
}
