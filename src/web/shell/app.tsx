import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { BrowserRouter, Route, Routes } from 'react-router';
import { AskedDialog } from '../kit/dialog.tsx';
import { Toasts } from '../kit/toast.tsx';
import { cache } from './data/cache.ts';
import { CampaignRoute } from './frame/campaign-route.tsx';
import { ErrorBoundary } from './frame/error-boundary.tsx';
import { NotFound, PlainFrame } from './frame/plain-frame.tsx';
import { useRootLook, useTheme } from './frame/theme.tsx';
import { FrontPage } from './front/front-page.tsx';
import { LinkPage } from './front/link-page.tsx';
import { ToolPage } from './front/tool-page.tsx';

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
