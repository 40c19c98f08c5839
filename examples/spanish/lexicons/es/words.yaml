# The concepts are those of the built-in ontology: `mlasie ontology change_of_post` lists the events.
nouns:
  president: [presidente, presidenta, presidencia]
  vice_president: [vicepresidente, vicepresidenta]
  chief_executive: [consejero delegado, consejera delegada]
  executive: [director, directora, gerente, consejero, consejera, tesorero, tesorera]
  minister: [ministro, ministra]
  position: [cargo, puesto]
  company: [empresa, compañía, grupo, firma]
  bank: [banco]
  board: [consejo, junta]
  appoint: [nombramiento]
  resign: [dimisión, renuncia]
  dismiss: [destitución, despido]
verbs:
  be: [ser]
  say: [decir, anunciar, informar, confirmar]
  deny: [negar, desmentir]
  decide: [decidir]
  appoint: [nombrar, designar, elegir]
  hire: [contratar, fichar]
  take_office: [asumir, ocupar]
  succeed: [sustituir, suceder, reemplazar]
  leave_office: [dejar, abandonar]
  resign: [dimitir, renunciar]
  retire: [jubilar]
  dismiss: [destituir, despedir]
adjectives:
  new: [nuevo]
  former: [antiguo, anterior]
  current: [actual]
  acting: [interino]

# The terminals of grammars/es.
classes:
  POST_WORD: [presidente, presidenta, vicepresidente, vicepresidenta, director, directora, gerente, consejero, consejera,
    tesorero, tesorera, ministro, ministra]
  POST_FOLLOWER: [delegado, delegada, general, ejecutivo, ejecutiva, financiero, financiera, comercial]
  LINKING: [ser, nombrar, designar, elegir]
  HONORIFIC: [señor, señora, Sr., Sra., don, doña, Dña.]
  LEGAL_SUFFIX: [S.A., S.L., SA]
  BODY: [Banco, Grupo, Fundación, Universidad]
  MONTH: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
  WEEKDAY: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
  DAY_SHIFT: [hoy, ayer, mañana]

names:
  country:
    - {name: España, country: ES}
    - {name: México, country: MX}
  city:
    - {name: Madrid, country: ES}
    - {name: Barcelona, country: ES}

given_names:
  male: [Alberto, Andrés, Antonio, Carlos, Diego, Fernando, Francisco, Javier, Jorge, José, Juan, Luis, Manuel, Miguel,
    Pablo, Pedro, Ramón, Tomás]
  female: [Ana, Beatriz, Carmen, Cristina, Elena, Inés, Isabel, Laura, Lucía, María, Marta, Pilar, Rosa, Sofía, Teresa]
