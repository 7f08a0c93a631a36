import { type ReactElement, useEffect, useRef } from 'react';
import type { StoryScene } from '../../game-content.ts';
import { drawStory } from '../draw/index.ts';

export function ScenePicture({ picture }: { picture: StoryScene['picture'] | undefined }): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas || !picture) return undefined;
    const observer = new ResizeObserver(() => drawStory(canvas, picture));
    observer.observe(canvas);
    return (): void => observer.disconnect();
  }, [picture]);
  return <canvas ref={ref} className="picture" role="img" aria-label={picture?.alt ?? 'Loading'} />;
}
