/** Shapes that game-icons lacks, in the same 512-unit square. A part that winds the other way is a hole. */
export const OWN_ICONS: Record<string, string> = {
  'great-bell':
    'M226 60q0-44 30-44t30 44q80 14 92 110q10 130 40 200q22 44 66 76v34q-228 36-456 0v-34q44-32 66-76q30-70 40-200q12-96 92-110z' +
    'M246 56h20q0-24-10-24t-10 24zM146 170q110 22 220 0v-8q-110 20-220 0zM84 410q172 30 344 0l-6-9q-166 28-332 0z',
};
