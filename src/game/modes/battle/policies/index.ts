import { advantageOver, lookAhead } from './look-ahead.ts';
import { fixedAnswers, trivial } from './simple.ts';

export const POLICIES = { trivial, fixed: fixedAnswers, lookAhead };

export { advantageOver };
