import { request } from 'node:http'

/** The status that a local server gives a request with these headers. */
export const statusOf = (url, { method = 'GET', ...headers } = {}) =>
  new Promise((resolve, reject) => {
    const answer = ({ statusCode, socket }) => (socket?.destroy(), resolve(statusCode))
    request(url, { method, headers }, answer).on('upgrade', answer).on('error', reject).end()
  })
