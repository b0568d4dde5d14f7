import { ImagePlus, LoaderCircle, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ImageSize } from '../../../engine/images.ts';
import { Field, type FieldProps } from '../../kit/field.tsx';
import { Button } from '../../kit/index.ts';
import { useImageAddress } from './address.ts';
import { type UploadedImage, useImageUpload } from './upload.ts';
import './image-field.css';

interface ImageFieldProps extends FieldProps {
  size: ImageSize;
  /** The hash of the image now chosen. */
  value: string | null | undefined;
  onChange(image: UploadedImage | null): void;
}

/** Takes a chosen or dropped file, shrinks it and uploads it. A refused file leaves the value as it was. */
export function ImageField({ size, value, onChange, error, ...field }: ImageFieldProps): ReactNode {
  const upload = useImageUpload(size);
  const addressOf = useImageAddress();
  const [isDraggedOver, setDraggedOver] = useState(false);

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // So that choosing the same file again counts as a change.
    input.value = '';
    const image = file && (await upload.run(file));
    if (image) onChange(image);
  }

  const Icon = upload.busy ? LoaderCircle : ImagePlus;
  const prompt = value ? 'Choose or drop another' : 'Choose or drop an image';
  return (
    <Field {...field} error={upload.error ?? error}>
      {(control) => (
        <div className="image-field">
          <div className="image-field-target" data-dragged-over={isDraggedOver || undefined}>
            {value && !upload.busy ? (
              <img src={addressOf(value)} alt="" />
            ) : (
              <Icon className={upload.busy ? 'spin' : ''} />
            )}
            <span role="status">{upload.busy ? 'Uploading…' : prompt}</span>
            <input
              type="file"
              accept="image/png,image/jpeg,image/webp"
              disabled={upload.busy}
              onChange={(event) => take(event.target)}
              onDragEnter={() => setDraggedOver(true)}
              onDragLeave={() => setDraggedOver(false)}
              onDrop={() => setDraggedOver(false)}
              {...control}
            />
          </div>
          {value && (
            <Button variant="quiet" size="small" icon={Trash2} onClick={() => onChange(null)}>
              Remove
            </Button>
          )}
        </div>
      )}
    </Field>
  );
}
