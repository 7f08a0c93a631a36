export const CLAIMS = {
  lost: 'No shown move was lost',
  twice: 'No move was played twice',
  absence: "No battle was lost to the bot's absence",
  overdue: 'Every overdue battle ended once',
  votes: 'No vote was lost or counted twice',
  slots: 'Every slot held what was saved',
  daily: 'Nobody had two ranked daily tries',
  deletion: 'Deleted data stayed deleted',
};

export type Claim = keyof typeof CLAIMS;

export interface Violation {
  claim: Claim;
  detail: string;
}
