examples:
  - text: Sotrelec S.A. nombró a Inés Valcorba presidenta. Sustituye a Tomás Orlica, que se jubila.
    templates:
      succession:
        - {person: Inés Valcorba, post: presidenta, organization: Sotrelec S.A., direction: in}
        - {person: Tomás Orlica, post: presidenta, organization: Sotrelec S.A., direction: out}

  - text: Marta Quirolo ha sido nombrada consejera delegada del Banco Norvela.
    templates:
      succession:
        - {person: Marta Quirolo, post: consejera delegada, organization: Banco Norvela, direction: in}

  - text: El presidente de Sotrelec S.A., Ramón Ulbarri, dimitió el lunes.
    templates:
      succession:
        - {person: Ramón Ulbarri, post: presidente, organization: Sotrelec S.A., direction: out}

  - text: >
      El Grupo Halvexa anunció que Pablo Terzano dejará el cargo de director financiero el 1 de junio de 2026.
      La empresa ha contratado a Lucía Brenal como directora financiera.
    date: 2026-03-03
    templates:
      succession:
        - {person: Pablo Terzano, post: director financiero, organization: Grupo Halvexa, direction: out,
           effective: 2026-06-01}
        - {person: Lucía Brenal, post: directora financiera, organization: Grupo Halvexa, direction: in}

  - text: Elena Dorvás es la tesorera de Halvexa S.L. Ella será la nueva presidenta de la empresa.
    templates:
      succession:
        - {person: Elena Dorvás, post: presidenta, organization: Halvexa S.L., direction: in}

  - text: Ramón Ulbarri no dimitirá como presidente de Sotrelec S.A.
    templates:
      succession: []
