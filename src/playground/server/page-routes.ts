import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The built page. It talks over its WebSocket, so no request here needs a body. */
export function pageRoutes(folder: string): Hono {
  return new Hono()
    .use(bodyLimit({ maxSize: 1024, onError: (context) => context.text('Request too large', 413) }))
    .use(
      secureHeaders({
        strictTransportSecurity: false,
        contentSecurityPolicy: {
          defaultSrc: NONE,
          scriptSrc: SELF,
          styleSrc: SELF,
          imgSrc: SELF,
          fontSrc: SELF,
          connectSrc: SELF,
          frameSrc: SELF,
          baseUri: NONE,
          formAction: NONE,
          frameAncestors: NONE,
          requireTrustedTypesFor: ["'script'"],
        },
      }),
    )
    .get('*', (context, next) => {
      // The file names stay the same from one build to the next.
      context.header('cache-control', 'no-cache');
      return next();
    })
    .get('*', serveStatic({ root: folder }));
}
