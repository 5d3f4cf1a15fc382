-- Answers with the pool's next cursor, which is that of the first database.
local cursor = false
inEachDatabase(function()
  if not cursor then
    redis.call('HINCRBY', KEYS[1], 'cursor', 1)
    cursor = redis.call('HGET', KEYS[1], 'cursor')
  end
end)
return cursor
