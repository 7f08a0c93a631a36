import { findBundledCampaign } from '../../src/cli/content.ts';

export const hellsGate = findBundledCampaign('hells-gate');
