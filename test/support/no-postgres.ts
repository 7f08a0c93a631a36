import { beforeEach } from 'vitest';
import { NO_POSTGRES } from './postgres-server.ts';

beforeEach(({ skip }) => skip(NO_POSTGRES));
