nouns:
  disease: [cholera, measles, dengue, malaria, typhoid, mpox, flu, bird flu, yellow fever, whooping cough]
  outbreak: [outbreak, epidemic]
  case_of_disease: [case, infection]
  fatality: [death, fatality]
verbs:
  infect: [infect, sicken]
  kill: [kill]
  record: [report, record, confirm]
adjectives:
  kind_of_disease: [avian, yellow, whooping]

names:
  disease:
    - {name: Ebola}
    - {name: Covid-19, aliases: [COVID-19, Covid]}
