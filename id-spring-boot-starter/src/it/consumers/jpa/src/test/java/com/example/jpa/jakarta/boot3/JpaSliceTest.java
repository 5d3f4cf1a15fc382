package com.example.jpa.jakarta.boot3;

import com.example.jpa.jakarta.EntityKeys;
import org.springframework.boot.test.autoconfigure.orm.jpa.DataJpaTest;

@DataJpaTest(properties = {"idgen.lease-store=memory", "idgen.counter-store=memory"})
class JpaSliceTest extends EntityKeys {}
