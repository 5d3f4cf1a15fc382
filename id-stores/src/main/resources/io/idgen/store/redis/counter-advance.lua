-- ARGV[2]: floor. ARGV[3]: count. Answers with the number below those taken.
local MAX = '9223372036854775807'
local value = raise(redis.call('HGET', KEYS[1], 'value') or '0', ARGV[2])
if minus(MAX, value) <= minus(ARGV[3], '0') then
  redis.call('HSET', KEYS[1], 'value', MAX)
else
  redis.call('HINCRBY', KEYS[1], 'value', ARGV[3])
end
return value
