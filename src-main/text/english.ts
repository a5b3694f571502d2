import model from 'wink-eng-lite-web-model'
import winkNLP from 'wink-nlp'

// Each winkNLP() call escapes the model's patterns again, doubling them, so there are only these two.
export const sentenceSplitter = winkNLP(model, ['sbd'])
export const tagger = winkNLP(model, ['pos'])
