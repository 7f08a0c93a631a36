import { type ReactElement, useState } from 'react';
import { buttonsOf, type Challenge, litLamps } from '../../../game/modes/riddle/buttons.ts';
import { answered, hintsOf, type PuzzleStep, pressing } from '../session/puzzles.ts';
import { Button } from './button.tsx';
import { emphasised, Prose } from './prose.tsx';

interface Props {
  puzzle: Challenge;
  onSolved(): void;
  onLeave(): void;
}

function AnswerForm({
  question,
  onAnswer,
}: {
  question: string;
  onAnswer(given: string): void;
}): ReactElement {
  const [given, setGiven] = useState('');
  // Not a form, because Discord's frame may be sandboxed against those.
  return (
    <>
      <strong>{emphasised(question)}</strong>
      <div className="buttons">
        <input
          className="field"
          aria-label={question}
          value={given}
          maxLength={100}
          autoComplete="off"
          onChange={({ target }): void => setGiven(target.value)}
          onKeyUp={({ key }): void => {
            if (key === 'Enter' && given.trim()) onAnswer(given);
          }}
        />
        <Button disabled={!given.trim()} onClick={(): void => onAnswer(given)}>
          Answer
        </Button>
      </div>
    </>
  );
}

export function Puzzle({ puzzle, onSolved, onLeave }: Props): ReactElement {
  const [{ pressed, verdict }, setStep] = useState<PuzzleStep>({ pressed: [] });
  const [hintsShown, setHintsShown] = useState(0);
  const hints = hintsOf(puzzle);
  const take = (step: PuzzleStep): void => (step.verdict === 'solved' ? onSolved() : setStep(step));
  return (
    <section className="card">
      <h1>{puzzle.name}</h1>
      <Prose passage={puzzle.text} />
      {puzzle.kind === 'levers' && (
        <ul className="lamps" aria-live="polite">
          {puzzle.lamps.map((lamp) => {
            const isLit = litLamps(puzzle, pressed).includes(lamp);
            return (
              <li key={lamp} className={isLit ? 'lit' : undefined}>
                {lamp}: {isLit ? puzzle.on : puzzle.off}
              </li>
            );
          })}
        </ul>
      )}
      {puzzle.kind === 'order' && <p role="status">So far: {pressed.join(', ') || 'nothing'}.</p>}
      {puzzle.kind === 'answer' ? (
        <AnswerForm question={puzzle.question} onAnswer={(given): void => take(answered(puzzle, given))} />
      ) : (
        <div className="buttons">
          {buttonsOf(puzzle).map((label) => (
            <Button
              key={label}
              aria-pressed={puzzle.kind === 'levers' ? pressed.includes(label) : undefined}
              onClick={(): void => take(pressing(puzzle, pressed, label))}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
      {[
        ...hints.slice(0, hintsShown),
        ...(verdict === 'wrong' ? [puzzle.wrong ?? 'That is not it.'] : []),
      ].map((text) => (
        <p key={text} className="aside" role="alert">
          {emphasised(text)}
        </p>
      ))}
      <div className="buttons">
        {hintsShown < hints.length ? (
          <Button onClick={(): void => setHintsShown(hintsShown + 1)}>Hint</Button>
        ) : (
          <Button onClick={onSolved}>Go on</Button>
        )}
        <Button onClick={onLeave}>Back</Button>
      </div>
    </section>
  );
}
