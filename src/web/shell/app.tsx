import { QueryClientProvider } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense } from 'react';
import { BrowserRouter, Route, Routes, useParams } from 'react-router';
import { GAMES } from '../games.ts';
import { AskedDialog } from '../kit/dialog.tsx';
import { Loading } from '../kit/states.tsx';
import { Toasts } from '../kit/toast.tsx';
import { cache } from './data/cache.ts';
import { CampaignRoute } from './frame/campaign-route.tsx';
import { ErrorBoundary } from './frame/error-boundary.tsx';
import { useRootLook, useTheme } from './frame/page-chrome.tsx';
import { NotFound, PlainFrame } from './frame/plain-frame.tsx';
import { FrontPage } from './front/front-page.tsx';
import { LinkPage } from './front/link-page.tsx';

const JoinPage = lazy(() => import('./joining/join-page.tsx'));

export function App(): ReactNode {
  const [theme] = useTheme();
  useRootLook('theme', theme);
  return (
    <QueryClientProvider client={cache}>
      <BrowserRouter>
        <ErrorBoundary>
          <Routes>
            <Route index element={<FrontPage />} />
            <Route path="link" element={<LinkPage />} />
            <Route
              path="join"
              element={
                <Suspense fallback={<Loading />}>
                  <JoinPage />
                </Suspense>
              }
            />
            <Route path="c/:id" element={<CampaignRoute />} />
            <Route path="c/:id/:who/*" element={<CampaignRoute />} />
            <Route path="tools/:path/*" element={<ToolPage />} />
            <Route
              path="*"
              element={
                <PlainFrame>
                  <NotFound />
                </PlainFrame>
              }
            />
          </Routes>
        </ErrorBoundary>
        <AskedDialog />
        <Toasts />
      </BrowserRouter>
    </QueryClientProvider>
  );
}

const TOOLS = GAMES.flatMap((game) => game.tools.map(({ path, load }) => ({ path, game, Component: lazy(load) })));

function ToolPage(): ReactNode {
  const { path } = useParams();
  const tool = TOOLS.find((candidate) => candidate.path === path);
  useRootLook('game', tool?.game.id ?? '');
  return <PlainFrame>{tool ? <tool.Component /> : <NotFound />}</PlainFrame>;
}
