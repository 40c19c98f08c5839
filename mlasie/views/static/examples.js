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
