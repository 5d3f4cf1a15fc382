-- Shows that the server runs what comes before it.
return 'ok'
