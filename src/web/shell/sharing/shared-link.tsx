import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { Verbatim } from '../../kit/index.ts';
import './sharing.css';

const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])([:/]|$)/;

export function isLocal(url: string): boolean {
  return LOOPBACK.test(url);
}

/** A link to copy or to scan. One that no phone could open gets no code. */
export function SharedLink({ url, label }: { url: string; label: string }): ReactNode {
  return (
    <div className="shared-link">
      <Verbatim text={url} />
      {!isLocal(url) && <QrCode text={url} label={`QR code of ${label}`} />}
    </div>
  );
}

/** Black on white in both themes, with the margin of four modules that scanners expect. */
function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = encode(text, { border: 4 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join('')} fill="#000" />
    </svg>
  );
}
