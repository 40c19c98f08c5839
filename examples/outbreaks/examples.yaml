examples:
  - text: A cholera outbreak in Kenya has killed 12 people. Officials have confirmed 340 cases.
    templates:
      outbreaks:
        - {disease: cholera, place: Kenya, cases: 340, deaths: 12}

  - text: Portugal reported 27 cases of measles on Monday.
    templates:
      outbreaks:
        - {disease: measles, place: Portugal, cases: 27, deaths: null}

  - text: Ebola has infected 58 people in Uganda, and nine patients have died.
    templates:
      outbreaks:
        - {disease: Ebola, place: Uganda, cases: 58, deaths: nine}

  - text: Vets confirmed an outbreak of H5N1 bird flu in Norway.
    names: {H5N1 bird flu: strain}
    templates:
      outbreaks:
        - {disease: H5N1 bird flu, place: Norway}

  - text: Officials confirmed a bird flu outbreak in Poland.
    templates:
      outbreaks:
        - {disease: bird flu, place: Poland}

  - text: The ministry denied an outbreak of dengue in Peru.
    templates:
      outbreaks: []

  - text: Une épidémie de choléra au Cameroun a tué 31 personnes. Les autorités ont recensé 900 cas.
    templates:
      outbreaks:
        - {disease: choléra, place: Cameroun, cases: 900, deaths: 31}
