import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, type ButtonProps } from './button.tsx';
import { toast } from './toast.tsx';

/** Offers text, or an image, to the user as a file to save. */
export function download(fileName: string, content: string | Blob, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type: `${type};charset=utf-8` }) : content,
  );
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

const SHOW_COPIED_MS = 2500;

interface CopyButtonProps extends Omit<ButtonProps, 'onClick'> {
  text: string;
  onCopied?: () => void;
}

export function CopyButton({ text, onCopied, icon = Copy, children = 'Copy', ...rest }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);

  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(false), SHOW_COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copyText(): Promise<void> {
    if (!(await copy(text))) {
      toast('The browser would not copy that. Select the text and copy it yourself.', 'bad');
      return;
    }
    setCopied(true);
    onCopied?.();
  }

  return (
    <Button icon={copied ? Check : icon} onClick={copyText} {...rest}>
      <span aria-live="polite">{copied ? 'Copied' : children}</span>
    </Button>
  );
}
