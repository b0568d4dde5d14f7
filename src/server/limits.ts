/** Unless a route allows more. */
export const BODY_LIMIT = 1024 * 1024;

/** Room for as many links as a browser will keep cookies. */
export const HEADER_LIMIT = 64 * 1024;

/** For receiving one request, which may be a large import on a slow line. Event streams are not cut short by it. */
export const REQUEST_TIMEOUT_MS = 10 * 60 * 1000;
