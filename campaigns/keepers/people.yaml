people:
  rochester: { name: Col. Nathaniel Rochester, picture: { paper: "#ecd7a8", profiles: [{ age: old, hair: queue, collar: cravat, nose: long, spectacles: true, coat: "#1c2440" }] } }
  constable: { name: The Constable, picture: { paper: "#c4d4e4", profiles: [{ hair: cropped, hat: tricorn, collar: uniform, nose: snub, chin: double, coat: "#182848" }] } }
  apothecary: { name: The Apothecary, picture: { paper: "#b8dcd8", profiles: [{ age: old, hair: long, hat: cap, collar: plain, nose: long, chin: soft, spectacles: true, coat: "#144044" }] } }
  barkeep: { name: The Barkeep, picture: { paper: "#e8c080", profiles: [{ hair: bald, collar: open, nose: snub, chin: double, coat: "#3c2814" }] } }
  morris: { name: Robert Morris, picture: { paper: "#e4d0c8", profiles: [{ age: old, hair: wig, collar: cravat, chin: double, coat: "#4a1c28" }] } }
  cecil: { name: Cecil, picture: { paper: "#d0dcb0", profiles: [{ age: young, hair: cropped, hat: cap, collar: open, nose: snub, chin: soft, coat: "#34401c" }] } }
  lydia: { name: Lydia, picture: { paper: "#e8c8c0", profiles: [{ sex: woman, hair: bun, hat: round, collar: cravat, coat: "#5c2c1c" }] } }
  williamson: { name: Capt. Williamson, picture: { paper: "#f0c8b0", profiles: [{ hair: queue, hat: bicorn, collar: uniform, nose: arched, coat: "#6a1818" }] } }
  fitzhugh: { name: William Fitzhugh, picture: { paper: "#c8dcd0", profiles: [{ hair: curls, hat: round, collar: cravat, coat: "#1c3c30" }] } }
  cornplanter: { name: Cornplanter, picture: { paper: "#e4d8bc", profiles: [{ age: old, hair: cropped, collar: plain, coat: "#283038" }] } }
  elias: { name: Elias, picture: { paper: "#b4c4a4", profiles: [{ age: old, hair: cropped, hat: broad, collar: plain, nose: long, coat: "#58544c" }] } }
  friend: { name: The Universal Friend, picture: { paper: "#f4eedc", profiles: [{ hair: long, hat: broad, collar: cravat, chin: soft }] } }
  xentha: { name: Xentha, picture: { paper: "#d8c4e4", profiles: [{ sex: woman, hair: curls, collar: shawl, nose: arched, chin: soft, coat: "#40204c" }] } }
  splitfoot: { name: Splitfoot, picture: { paper: "#b8482c", emblem: { icon: goat, flip: true, inner: "#ffb040" } } }
  genushio: { name: Genushio, picture: { paper: "#2c7c90", emblem: { icon: wave-crest, look: lit, colour: "#e0fcff" } } }
  allan: { name: Ebenezer Allan, picture: { paper: "#d8b890", profiles: [{ hair: cropped, hat: fur, collar: open, nose: arched, chin: beard, coat: "#402818" }] } }
  fox-sisters: { name: The Fox Sisters, picture: { paper: "#c0d4ec", profiles: [{ sex: woman, age: young, hair: bun, collar: shawl, chin: soft, coat: "#242c48" }, { sex: woman, age: young, hair: long, collar: plain, nose: snub, chin: soft, coat: "#242c48" }] } }
