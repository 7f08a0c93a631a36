achievements:
  prior-claim:
    name: Prior Claim
    text: Get past the wharf rat on a point of law.
    when: { flag: rat-title }
  landed-gentleman:
    name: Landed Gentleman
    text: Become the owner of a pond.
    when: { flag: pond }
  delivered:
    name: His Own Letter
    text: Carry the account of Big Tree to the man it concerns.
    when: { flag: gave-account }
  footnotes:
    name: Footnotes
    text: Gather thirty notes in the journal.
    leastNotes: 30
  sure-footed:
    name: Sure-Footed
    text: Reach an ending without a defeat.
    finished: true
    mostDefeats: 0
  owned-it:
    name: Mine
    text: Own what your shadow has done, and see it through.
    finished: true
    when: { flag: owned-it }
