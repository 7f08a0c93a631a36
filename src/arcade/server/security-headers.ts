import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const SELF = ["'self'"];
const NONE = ["'none'"];
const DISCORD = ['discord.com', '*.discord.com', 'discordapp.com', '*.discordapp.com'].map(
  (host) => `https://${host}`,
);

/** The page loads only its own files, and only Discord and the playground may frame it. */
export const securityHeaders: MiddlewareHandler = secureHeaders({
  // That is the proxy's to send, since it holds the certificate.
  strictTransportSecurity: false,
  // These would keep the page out of Discord's frame.
  xFrameOptions: false,
  crossOriginResourcePolicy: false,
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    fontSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: [...SELF, ...DISCORD],
  },
});
