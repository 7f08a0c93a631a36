import { findBundledCampaign } from '../../src/app/campaign-files.ts';

export const hellsGate = findBundledCampaign('hells-gate');
