# What `mlasie check` runs on the built-in data.
examples:
  - text: Halvex Corp. named Ada Renwald president. She succeeds Tom Orlick, who retired.
    lang: en
    names: {Halvex Corp.: organization, Ada Renwald: person}
    templates:
      succession:
        - {person: Ada Renwald, post: president, organization: Halvex Corp., direction: in}
        - {person: Tom Orlick, post: president, organization: Halvex Corp., direction: out}

  - text: Halvex Corp. denied that its chairman, Tom Orlick, would resign.
    lang: en
    templates:
      succession: []

  - text: The company was founded by a banker.
    lang: en
    qlf: ["lsubj(found, banker)", "lobj(found, company)"]

  - text: Claire Vasseur a été nommée présidente de Sotrelec SA.
    lang: fr
    templates:
      succession:
        - {person: Claire Vasseur, post: présidente, organization: Sotrelec SA, direction: in}
