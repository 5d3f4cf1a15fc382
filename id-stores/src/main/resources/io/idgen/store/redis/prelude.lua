-- The start of every script. ARGV[1] is 'true' if INFO is to be read.

-- Deletes nothing. A read-only replica refuses it, and once a script has run a write command,
-- Redis lets it finish even at maxmemory.
redis.call('HDEL', KEYS[1], 'nothing')

-- Changes with every restart, promotion and failback. False when INFO is not read.
local replid = false
if ARGV[1] == 'true' then
  local info = redis.pcall('INFO', 'replication')
  if type(info) ~= 'string' then
    return '!info ' .. tostring(info.err)
  end
  if not string.find(info, 'role:master', 1, true) then
    return redis.error_reply('READONLY this server is not a master')
  end
  replid = string.match(info, 'master_replid:(%w+)')
  if not replid then
    return '!info its answer has no master_replid'
  end
end

