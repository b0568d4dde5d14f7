import './no-eval.ts';
import './styles/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { guardDoubleTaps } from './kit/double-tap.ts';
import { App } from './shell/app.tsx';
import { isUnfetched } from './shell/frame/error-boundary.tsx';
import { keepInstallOffer } from './shell/notifications/install-offer.ts';

/** A lost connection is no fault in the program, and the page already tells of it. */
function onCaughtError(fault: unknown): void {
  if (!isUnfetched(fault)) reportError(fault);
}

guardDoubleTaps();
keepInstallOffer();
createRoot(document.getElementById('app') as HTMLElement, { onCaughtError }).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
