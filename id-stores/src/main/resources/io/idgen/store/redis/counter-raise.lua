-- ARGV[2]: floor. Answers with the value before.
local value = redis.call('HGET', KEYS[1], 'value') or '0'
raise(value, ARGV[2])
return value
