// Queries to start from. They use only the core ontology, so they suit any story and any pack.

export const EXAMPLES = {
  "People, by mentions": `SELECT ?name ?mentions ?sex
WHERE {
  ?person a :person ; :name ?name ; :mentions ?mentions .
  OPTIONAL { ?person :sex ?sex }
}
ORDER BY DESC(?mentions) ?name`,

  "Who did what": `SELECT ?who ?event ?concept ?what
WHERE {
  ?e a :event ; rdfs:label ?event ; :concept ?concept ; :position ?at ;
     :lsubj/:refers_to/:name ?who .
  OPTIONAL { ?e :lobj/rdfs:label ?what }
}
ORDER BY ?at`,

  "What pronouns stand for": `SELECT ?pronoun ?name ?offset
WHERE {
  ?mention :pronoun ?pronoun ; :position ?offset ; :refers_to/:name ?name .
}
ORDER BY ?offset`,

  "Denied or only possible": `SELECT ?event ?status
WHERE {
  ?e a :event ; rdfs:label ?event ; :status ?status .
  FILTER (?status != "asserted")
}`,

  "Entities by concept": `SELECT ?concept (COUNT(?entity) AS ?entities)
WHERE { ?entity :mentions ?n ; a ?concept }
GROUP BY ?concept
ORDER BY DESC(?entities) ?concept`,

  "Every relation in use": `SELECT ?relation (COUNT(*) AS ?uses)
WHERE { ?subject ?relation ?object }
GROUP BY ?relation
ORDER BY DESC(?uses) ?relation`,

  "Is an organization named?": "ASK { ?x a :organization ; :name ?name }",
};

export const STORE_EXAMPLES = {
  "Who holds which post": `SELECT ?person ?post ?organization ?sources
WHERE {
  ?fact :relation "position" ; slot:subject ?person ; slot:object ?post ;
        slot:organization ?organization ; :independent ?sources .
}
ORDER BY DESC(?sources) ?person
LIMIT 100`,

  "Arrivals and departures": `SELECT ?person ?direction ?post ?organization
WHERE {
  ?event :template "succession" ; slot:person ?person ; slot:direction ?direction ; slot:post ?post .
  OPTIONAL { ?event slot:organization ?organization }
}
LIMIT 100`,

  "Births, in schema.org's terms": `SELECT ?person ?born ?place
WHERE {
  ?person schema:birthDate ?born .
  OPTIONAL { ?person schema:birthPlace ?place }
}
ORDER BY DESC(STR(?born))
LIMIT 100`,

  "What coreference supplied": `SELECT ?subject ?relation ?object ?sentence
WHERE {
  GRAPH ?document { ?statement :byCoreference true ; :sentence ?sentence }
  ?fact prov:wasDerivedFrom ?statement ; :relation ?relation ; slot:subject ?subject ; slot:object ?object .
}
LIMIT 100`,

  "Documents by language": `SELECT ?language (COUNT(*) AS ?documents)
WHERE { GRAPH ?document { ?article schema:inLanguage ?language } }
GROUP BY ?language
ORDER BY DESC(?documents)`,
};

/** For a relation, the question about a subject of it. */
export const QUESTIONS = {
  award: (name) => `Which prize did ${name} win?`,
  date_of_birth: (name) => `When was ${name} born?`,
  employer: (name) => `Who does ${name} work for?`,
  founder: (name) => `Who founded ${name}?`,
  headquarters: (name) => `Where is ${name} based?`,
  place_of_birth: (name) => `Where was ${name} born?`,
};
