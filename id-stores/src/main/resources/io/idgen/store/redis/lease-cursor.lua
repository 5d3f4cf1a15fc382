-- Answers with the pool's next cursor.
redis.call('HINCRBY', KEYS[1], 'cursor', 1)
return redis.call('HGET', KEYS[1], 'cursor')
