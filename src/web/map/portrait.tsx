import { CircleUserRound } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Button, Dialog } from '../kit/index.ts';
import { useCommand } from '../shell/index.ts';

const ImageField = lazy(async () => ({ default: (await import('../shell/images/image-field.tsx')).ImageField }));

interface PortraitButtonProps {
  piece: string;
  name: string;
  portrait: string | null;
}

export function PortraitButton({ piece, name, portrait }: PortraitButtonProps): ReactNode {
  const { send } = useCommand<object>();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button size="small" icon={CircleUserRound} onClick={() => setOpen(true)}>
        Portrait
      </Button>
      {isOpen && (
        <Dialog title={`The portrait of ${name}`} onClose={close}>
          <Suspense>
            <ImageField
              label="Portrait"
              hint="Its middle is shown on the token."
              size="small"
              value={portrait}
              onChange={(image) => send({ type: 'portrait', piece, image: image?.hash ?? null }, { onDone: close })}
            />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
