achievements:
  on-time: { name: On Time, text: Get to the wedding., finished: true }
  sounds-hollow: { name: Sounds Hollow, text: Find a secret., leastSecrets: 1 }
  dressed: { name: Dressed for It, text: Find the secret in all nine levels., leastSecrets: 9 }
  not-a-step-wasted: { name: Not a Step Wasted, text: Win five levels at par., leastPars: 5 }
