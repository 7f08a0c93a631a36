import { cpus } from 'node:os';
import { readBundledCampaigns } from '../src/cli/content.ts';
import { engineFigures } from './engine.ts';
import { printFigure } from './figures.ts';
import { launchFigures } from './launch.ts';
import { pictureFigures } from './pictures.ts';

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| Work | Measured | Target |\n|---|---|---|');
for (const campaign of readBundledCampaigns()) {
  engineFigures(campaign).forEach(printFigure);
  pictureFigures(campaign).forEach(printFigure);
}
(await launchFigures()).forEach(printFigure);
