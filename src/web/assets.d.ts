declare module '*.css';

declare module '*.svg' {
  const address: string;
  export default address;
}

declare module '*?worker&url' {
  const address: string;
  export default address;
}

interface WindowEventMap {
  'vite:preloadError': Event & { payload: Error };
}
